// What the tests of finals share.
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { until } from "./site.ts";

/** Waits until a final is neither queued nor running. */
export const endOfFinal = (admin, place) =>
  until(async () => {
    const final = await admin.call("getFinal", place);
    return !/queued|running/.test(final.run.status) && final;
  });

/** Gives the values for its paths. */
export async function startFinal(admin, slug, request) {
  const { id } = await admin.call("startFinal", { slug, body: { title: "Final", games: 1, ...request } });
  return { slug, final: id };
}

export async function playFinal(admin, slug, request) {
  const place = await startFinal(admin, slug, request);
  expect((await endOfFinal(admin, place)).run).toMatchObject({ status: "finished", reason: null });
  return place;
}

export const reveal = (admin, place, rounds) => admin.call("revealFinal", { ...place, body: { rounds } });

export const reportOf = async (client, place) => JSON.parse(await (await client.call("getFinalReport", place)).text());

export const replayOf = (client, place, { id }) => client.call("getFinalReplay", { ...place, file: `${id}.jsonl.gz` });

export const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());

export const filesIn = async (zip) => unzipSync(await bytesOf(zip));

export const pageIn = (files, team) => strFromU8(files[`${team}/index.html`]);

/** For a file without quoted cells. */
export async function tableOf(admin, place, file) {
  const text = await (await admin.call("downloadResults", { ...place, file })).text();
  const [header, ...rows] = text.trim().split(/\r?\n/);
  return rows.map((row) => Object.fromEntries(row.split(",").map((cell, at) => [header.split(",")[at], cell])));
}
