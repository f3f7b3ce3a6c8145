const ids = { taskId: "t1", contextId: "c1" };

export const said = (text) => ({ messageId: `m-${text}`, role: "ROLE_AGENT", parts: [{ text }] });

const statusOf = (state, note) => ({ state: `TASK_STATE_${state}`, ...(note && { message: said(note) }) });

/** `artifacts` maps an id to its text, or to a list of its parts. */
export const task = (state, artifacts = {}, note = undefined) => ({
  id: "t1",
  contextId: "c1",
  status: statusOf(state, note),
  artifacts: Object.entries(artifacts).map(([artifactId, parts]) => ({
    artifactId,
    parts: [parts].flat().map((part) => (typeof part === "string" ? { text: part } : part)),
  })),
});

export const snapshot = (...given) => ({ task: task(...given) });

export const status = (state, note = undefined) => ({
  statusUpdate: { ...ids, status: statusOf(state, note) },
});

export const chunk = (text, append = true, artifactId = "a") => ({
  artifactUpdate: { ...ids, artifact: { artifactId, parts: [{ text }] }, append },
});
