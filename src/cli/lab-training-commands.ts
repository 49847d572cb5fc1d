import { ReviewError } from "../domain/errors.js";
import { Lab } from "../lab/folder.js";
import { page } from "../lab/text.js";
import { adopt } from "../lab/training/adopt.js";
import { readCheckpoints } from "../lab/training/checkpoint.js";
import { installTrainer } from "../lab/training/python.js";
import { adoptionToText, checkpointsToText, trainedToText } from "../lab/training/text.js";
import { train } from "../lab/training/train.js";
import { unchooseAdapter } from "../models/adoption.js";
import { reviewHome } from "../store/home.js";
import { labFolder, onProgress, show } from "./lab-commands.js";
import type { AdoptOptions, TrainOptions } from "./lab-options.js";

const FELL_SHORT = 1;

export async function trainCommand(options: TrainOptions): Promise<number> {
  const home = reviewHome();
  if (options.install) {
    const toText = ({ python }: { python: string }): string => page([`Installed the trainer, with ${python}`]);
    await show(options, toText, () => installTrainer(home, !!options.qlora));
    return 0;
  }
  if (options.samples === 1)
    throw new ReviewError("--samples takes 2 or more, since reviews are held against each other.");
  const lab = Lab.open(await labFolder(options));
  if (options.list) {
    await show(options, checkpointsToText, async () => ({ checkpoints: readCheckpoints(lab) }));
    return 0;
  }
  const { checkpoints } = await show(options, trainedToText, () => train(lab, { ...options, home, onProgress }));
  return checkpoints.at(-1)?.qualified ? 0 : FELL_SHORT;
}

export async function adoptCommand(options: AdoptOptions): Promise<number> {
  const home = reviewHome();
  if (options.undo) {
    if (options.name) throw new ReviewError("--undo takes no checkpoint; it undoes the adoption that is in force.");
    const toText = ({ was, now }: { was: string; now: string }): string =>
      page([`Reviews now use ${now}, in place of ${was}.`]);
    await show(options, toText, () => unchooseAdapter(home));
    return 0;
  }
  const lab = Lab.open(await labFolder(options));
  const { adopted } = await show(options, adoptionToText, () => adopt(lab, { ...options, home, onProgress }));
  return adopted ? 0 : FELL_SHORT;
}
