// Each folder of src with a main.tsx and a main.css becomes one script and one style sheet.
import { existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const widgets = readdirSync("src").filter((name) => existsSync(`src/${name}/main.tsx`));

await build({
  entryPoints: widgets.flatMap((name) =>
    ["tsx", "css"].map((kind) => ({ in: `src/${name}/main.${kind}`, out: name })),
  ),
  outdir: "braziers_widgets/static",
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
});
