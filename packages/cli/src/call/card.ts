import { type AgentCard, discover } from "@a2a/client";
import { type ConnectionFlags, connectOptions, connectTo } from "../connection.ts";
import { exitCodes } from "../failure.ts";
import { printWarning, stdout } from "../terminal/output.ts";
import { schemeName } from "../util/words.ts";

const LABEL_WIDTH = 14;

function field(label: string, values: (string | false | undefined)[]): void {
  values
    .filter((value) => typeof value === "string")
    .forEach((value, index) => {
      stdout.line(["dim", (index === 0 ? label : "").padEnd(LABEL_WIDTH)], value);
    });
}

function printCard(card: AgentCard, cardUrl: string | undefined): void {
  const { extensions = [], ...capabilities } = card.capabilities;
  const schemes = Object.values(card.securitySchemes ?? {}).map(schemeName);
  const enabled = Object.entries(capabilities).flatMap(([name, on]) => (on ? name : []));

  stdout.line(["bold", card.name], " ", ["dim", card.version]);
  stdout.block(["  "], card.description);
  stdout.line();
  // Discovery falls back to the origin, whose card may be another agent's.
  field("Card", [cardUrl]);
  field("Provider", [card.provider && `${card.provider.organization} ${card.provider.url}`]);
  field("Documentation", [card.documentationUrl]);
  field(
    "Interfaces",
    card.supportedInterfaces.map(
      (one) => `${one.protocolBinding.padEnd(9)} ${one.protocolVersion}  ${one.url}`,
    ),
  );
  field("Capabilities", [enabled.join(", ") || "none"]);
  field(
    "Extensions",
    extensions.map(({ uri, required }) => (required ? `${uri} (required)` : uri)),
  );
  field("Security", schemes.length > 0 ? schemes : ["none"]);
  field("Takes", [card.defaultInputModes.join(", ")]);
  field("Gives", [card.defaultOutputModes.join(", ")]);
  for (const skill of card.skills) {
    stdout.line();
    stdout.line(["cyan", skill.name], " ", [
      "dim",
      [skill.id, ...skill.tags.map((tag) => `#${tag}`)].join(" "),
    ]);
    stdout.block(["  "], skill.description);
    for (const example of skill.examples ?? []) stdout.line(["dim", "  Try: "], example);
  }
}

type Flags = ConnectionFlags & { extended?: boolean; raw?: boolean };

async function load(
  url: string,
  flags: Flags,
): Promise<{ card: AgentCard; served: unknown; cardUrl?: string | undefined }> {
  if (!flags.extended) {
    const { card, servedCard, cardUrl, warnings } = await discover(url, connectOptions(url, flags));
    if (!flags.json) warnings.forEach(printWarning);
    return { card, served: servedCard, cardUrl };
  }
  let served: unknown;
  const verifyCard = (document: unknown): void => {
    served = document;
  };
  const card = await (await connectTo(url, flags, { verifyCard })).getExtendedCard();
  return { card, served };
}

/** `a2a card` */
export async function card(url: string, flags: Flags): Promise<number> {
  const { card, served, cardUrl } = await load(url, flags);
  if (flags.raw) stdout.json(served);
  else if (flags.json) stdout.json(card);
  else printCard(card, cardUrl);
  return exitCodes.ok;
}
