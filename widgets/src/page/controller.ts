/** A board's controller in a web page, which has no kernel and keeps its fights in the browser. */

import type { Context } from "common/link";
import { download } from "common/page";
import { Controller } from "../board/controller";
import { layoutOf } from "../board/rulesets";
import type { JsonFile } from "../board/types";
import { lastFight } from "./storage";
import type { Traits } from "./types";

export class PageController extends Controller {
  protected readonly layoutOf = layoutOf;
  override readonly isInNotebook = false;
  /** A phone has room for the grid only while it is wanted. */
  override showsGrid = !matchMedia("(width < 600px), (height < 500px)").matches;

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    this.surface.classList.add("bz-filling");
    const remember = () => lastFight.set(this.view.saved ?? "");
    this.watch("_view", remember);
    remember();
    const follow = () => context.model.send({ command: "follow" });
    addEventListener("storage", ({ key }) => key?.startsWith("braziers-fight:") && follow());
    addEventListener("pageshow", ({ persisted }) => persisted && follow());
  }

  override get author(): string {
    return `${this.view.saved} `;
  }

  /** Whose lessons the guide remembers. */
  get learner(): string {
    return "";
  }

  /** The notes of all fights that are not pinned. Python puts each in its fight's download. */
  get drafts(): { fight: string; code: string; text: string }[] {
    return this.notes.allUnpinned.map(({ id, value }) => {
      const [fight = "", code = ""] = id.split(" ");
      return { fight, code, text: value.text.toWellFormed() };
    });
  }

  override download(): void {
    void this.save("file");
  }

  async save<File extends JsonFile>(command: "file" | "all"): Promise<File | undefined> {
    const file = await this.ask<File>(command, { drafts: this.drafts });
    if (!file) return;
    // A phone's browser adds ".json" or ".txt" to the name of a file of a type that it knows.
    download(file.name, file.text, "application/octet-stream");
    this.update({ why: `Downloaded ${file.name}.`, error: "" });
    return file;
  }
}
