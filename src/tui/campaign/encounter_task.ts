import { type Encounter, type EncounterOrder, makeEncounter } from "../../campaign/encounter.ts";
import type { Task } from "../../workers/task.ts";

export const task: Task<undefined, Encounter, EncounterOrder> = {
  url: import.meta.url,
  prepare: () => makeEncounter,
};
