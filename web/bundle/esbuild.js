// Bundles and minifies one script or style sheet, and prints the result. `scripts.py` runs this.
// Usage: node esbuild.js ENTRY, with {built, options} as JSON on standard input.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

try {
  const { built, options } = JSON.parse(readFileSync(0, "utf8"));
  const { outputFiles } = await build({
    entryPoints: [process.argv[2]],
    define: { BUILT: JSON.stringify(built), "import.meta.url": '""' },
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome112", "firefox121", "safari16.4"],
    .../** @type {object} */ (options),
    write: false,
  });
  process.stdout.write(outputFiles[0].text);
} catch {
  // esbuild has already printed the cause.
  process.exitCode = 1;
}
