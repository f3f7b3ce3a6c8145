import { render } from "preact";
import { AgentPane } from "./agent/agent-pane.tsx";
import { Conversation } from "./conversation/conversation.tsx";
import { Header } from "./header.tsx";
import { Panel } from "./panel/panel.tsx";
import { loadAgent } from "./state/agent.ts";

render(
  <>
    <Header />
    <AgentPane />
    <Conversation />
    <Panel />
  </>,
  document.body,
);
void loadAgent();
