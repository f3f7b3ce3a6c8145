/** Rough needs of a plant in its growing season. */
export interface Plant {
  name: string;
  pattern: RegExp;
  /** Hours of direct sun a day. */
  light: number;
  /** Millimetres of water a week. */
  water: number;
}

export const plants: Plant[] = [
  { name: "tomato", pattern: /\btomato/i, light: 8, water: 40 },
  { name: "strawberry", pattern: /\bstrawberr/i, light: 6, water: 25 },
  { name: "lettuce", pattern: /\blettuce/i, light: 4, water: 25 },
  { name: "lavender", pattern: /\blavender/i, light: 8, water: 10 },
  { name: "mint", pattern: /\bmint\b/i, light: 4, water: 35 },
];
