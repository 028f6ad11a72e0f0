import type { Replay } from "@agon/core";
import type { PageMessage } from "@agon/core/view";
import { socketPathOf } from "@agon/site/api";
import { english } from "../../locales/english.ts";
import { type Connect, connectToReplay, openSocket } from "../../play/connection.ts";

/** The match that the site runs under this id. If that has ended, the page shows what it has `kept` of it. */
export function connectToSite(id: string, kept?: Replay): Connect {
  return (receive) => {
    const socket = openSocket(socketPathOf(id));
    let hasHeard = false;
    socket.onmessage = ({ data }) => {
      hasHeard = true;
      receive(JSON.parse(data) as PageMessage);
    };
    socket.onclose = () => {
      receive({ type: "error", message: english("match.siteEnded") });
      if (kept && !hasHeard) connectToReplay(kept)(receive);
    };
    return {
      send: (reply) => socket.send(JSON.stringify(reply)),
      close() {
        socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  };
}
