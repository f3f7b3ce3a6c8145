import { useSignal } from "@preact/signals";
import { TaskList } from "./task-list.tsx";
import { TrafficList } from "./traffic-list.tsx";

const TABS = ["Traffic", "Tasks"] as const;

export function Panel() {
  const current = useSignal<(typeof TABS)[number]>("Traffic");

  function move(event: KeyboardEvent): void {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    current.value = current.value === "Traffic" ? "Tasks" : "Traffic";
    document.getElementById(`tab-${current.value}`)?.focus();
  }

  return (
    <aside class="panel" aria-label="Traffic and tasks">
      <div class="bar tabs" role="tablist" onKeyDown={move}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-controls="tab-panel"
            aria-selected={name === current.value}
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => {
              current.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div id="tab-panel" class="scroll" role="tabpanel" aria-labelledby={`tab-${current.value}`}>
        {current.value === "Traffic" ? <TrafficList /> : <TaskList />}
      </div>
    </aside>
  );
}
