import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../shared/icon.tsx";
import { agent } from "../state/agent.ts";
import { contextId, entries, startOver } from "../state/conversation.ts";
import { AnswerView, Bubble } from "./answer-view.tsx";
import { Composer, propose } from "./composer.tsx";

const NEAR_END_PIXELS = 48;

/** Keeps the end of a growing list in view, unless the user has scrolled up to read. */
function followEnd(list: HTMLElement): () => void {
  const scroller = list.parentElement as HTMLElement;
  let height = 0;
  const observer = new ResizeObserver(() => {
    if (scroller.scrollTop + scroller.clientHeight >= height - NEAR_END_PIXELS) {
      scroller.scrollTop = scroller.scrollHeight;
    }
    height = scroller.scrollHeight;
  });
  observer.observe(list);
  return () => observer.disconnect();
}

function Welcome() {
  const name = agent.value?.card.name;
  return (
    <div class="empty">
      <img src="icon.svg" alt="" width="44" height="44" />
      <h3>{name ? `Talk to ${name}` : "No card has been read yet"}</h3>
      <p>Answers stream in here, with each task's states and artifacts. Every request is under Traffic.</p>
    </div>
  );
}

export function Conversation() {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => followEnd(list.current as HTMLElement), []);
  useEffect(() => {
    const scroller = list.current?.parentElement;
    scroller?.scrollTo({ top: scroller.scrollHeight });
    // On a narrow screen, the task list that opened this is far below.
    scroller?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [entries.value]);

  return (
    <main class="conversation">
      <div class="bar">
        <h2>Conversation</h2>
        <span class="id clip" title="The context's id">
          {contextId.value}
        </span>
        <span class="spacer" />
        <button
          type="button"
          class="button"
          aria-label="New conversation"
          onClick={() => {
            startOver();
            propose("");
          }}
        >
          <Icon name="plus" />
          New
        </button>
      </div>
      <div class="scroll">
        <div ref={list} class="entries" role="log" aria-label="Messages">
          {entries.value.length === 0 && <Welcome />}
          {entries.value.map(({ id, said, answer }) => (
            <Fragment key={id}>
              {said && <Bubble {...said} />}
              {answer && <AnswerView answer={answer} />}
            </Fragment>
          ))}
        </div>
      </div>
      <Composer />
    </main>
  );
}
