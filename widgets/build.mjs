// Each folder of src with a main.tsx and a main.css becomes one script and one style sheet.
import { existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

// The web page is written by the braziers package, so its files go there.
const folderOf = (name) => (name === "page" ? "braziers/page" : "widgets/braziers_widgets");
const widgets = readdirSync("src").filter((name) => existsSync(`src/${name}/main.tsx`));

await build({
  entryPoints: widgets.flatMap((name) =>
    ["tsx", "css"].map((kind) => ({ in: `src/${name}/main.${kind}`, out: `${folderOf(name)}/static/${name}` })),
  ),
  outdir: "..",
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
});
