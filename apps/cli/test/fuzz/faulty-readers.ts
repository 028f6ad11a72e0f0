// One reader for each kind of finding, by which the fuzzer itself is tested.
import { InputError } from "@agon/core";

const refuse = (message) => {
  throw new InputError(message);
};
const LOADS = {
  throws: () => null.length,
  mumbles: () => refuse(`${{}} is wrong`),
  "refuses its sample": () => refuse("it is wrong"),
  "fails in use": () => () => refuse("it is wrong"),
  hangs() {
    for (;;);
  },
  swells() {
    const hoard = [];
    for (;;) hoard.push(Buffer.alloc(2 ** 20, 1));
  },
  "never settles": () => new Promise(() => {}),
  sound: () => () => {},
};

export const READERS = Object.fromEntries(
  Object.entries(LOADS).map(([name, load]) => [name, { samples: ["{}"], load }]),
);
