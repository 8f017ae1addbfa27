/** The channels in words: the text equivalent of the drawing of subtasks. */
import type { Job } from "joblens/core";
import { html, nothing } from "lit";
import { threadsAddedBy } from "../../graph/subtask-drawing.ts";
import type { Session } from "../../state/session.ts";
import { channelCount, patternOf } from "../../subtasks/channels.ts";
import { type Connection, connectionsOf } from "../../subtasks/connections.ts";
import { paged } from "../controls.ts";
import { breakable } from "../names.ts";

function channelItem({ text }: Session, job: Job, connection: Connection) {
  const { producers, consumers, partitioner } = connection;
  const edge = job.edges[connection.edge];
  const [from, to] = [edge?.from, edge?.to].map((end) => job.operators[end ?? -1]?.name ?? "");
  const threads = threadsAddedBy(job, connection);
  return html`<li>
    <p class="strong">${breakable(`${from} → ${to}`)}</p>
    <p class="detail">
      ${partitioner} ${producers} → ${consumers} · ${text.patterns[patternOf(connection)]} ·
      ${text.channelCount(channelCount(connection))}${threads > 0 ? ` · ${text.addsThreads(threads)}` : nothing}
    </p>
  </li>`;
}

export function channelList(session: Session, job: Job) {
  const { text } = session;
  if (job.tasks < 0) return nothing;
  const connections = connectionsOf(job).flat();
  const { items, more } = paged(session, "channels", connections);
  const total = connections.reduce((sum, each) => sum + channelCount(each), 0);
  return html`<details class="channel-list" open>
    <summary>${text.channels} <span class="count">${total.toLocaleString(text.locale)}</span></summary>
    <p class="detail">${text.channelsHint}</p>
    <ul>${items.map((connection) => channelItem(session, job, connection))}</ul>
    ${more}
  </details>`;
}
