// A worker that unpacks one xz file while it downloads. The page posts the pieces, and then null to
// end the file. The worker answers with the unpacked bytes, or with null if the file is damaged.

import { XzReadableStream } from "xz-decompress";

const packed = new ReadableStream({
  start(controller) {
    self.onmessage = ({ data }) => (data ? controller.enqueue(data) : controller.close());
  },
});

new Response(new XzReadableStream(packed)).arrayBuffer().then(
  (bytes) => postMessage(bytes, { transfer: [bytes] }),
  () => postMessage(null),
);
