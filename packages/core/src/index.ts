export type { TaskStore } from "./store/contract.ts";
