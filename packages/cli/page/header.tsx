import { IconButton } from "./shared/icon.tsx";
import { agent, agentFailure, dialect, loadAgent } from "./state/agent.ts";

/** Until this is used, the page follows the system. */
function switchTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}

export function Header() {
  const { url, dialects = [] } = agent.value ?? {};
  return (
    <header class="top">
      <img src="icon.svg" alt="" width="26" height="26" />
      <h1>A2A Inspector</h1>
      {url && (
        <span class="address">
          <span class={`dot ${agentFailure.value ? "bad" : "good"}`} />
          <span class="clip">{url.replace(/\/$/, "")}</span>
        </span>
      )}
      <span class="spacer" />
      {dialects.length > 0 && (
        <select
          aria-label="Binding and version"
          onChange={(event) => {
            dialect.value = dialects[event.currentTarget.selectedIndex];
          }}
        >
          {dialects.map((one) => (
            <option key={one.protocolBinding + one.version} selected={one === dialect.value}>
              {`${one.protocolBinding} ${one.version}`}
            </option>
          ))}
        </select>
      )}
      <IconButton icon="reload" label="Reload the card" onClick={loadAgent} />
      <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
    </header>
  );
}
