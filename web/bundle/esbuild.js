// Usage: node esbuild.js ENTRY, with the value of BUILT as JSON on standard input.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

try {
  const { outputFiles } = await build({
    entryPoints: [process.argv[2]],
    define: { BUILT: readFileSync(0, "utf8") },
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome112", "firefox115", "safari16.4"],
    write: false,
  });
  process.stdout.write(outputFiles[0].text);
} catch {
  // esbuild has already printed the cause.
  process.exitCode = 1;
}
