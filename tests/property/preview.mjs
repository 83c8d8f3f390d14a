// Reads the built data from the first line, then answers each [view, events] with its preview.

import { createInterface } from "node:readline";

let preview;
for await (const line of createInterface({ input: process.stdin })) {
  if (preview) {
    console.log(JSON.stringify(preview(...JSON.parse(line))));
  } else {
    globalThis.document = { getElementById: () => ({ textContent: line }) };
    ({ preview } = await import("../../web/loop/pending.js"));
  }
}
