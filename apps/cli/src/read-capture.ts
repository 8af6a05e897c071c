import { describeSurvey, type Survey, surveyCapture } from "@ai4anim/locomotion/train";
import { readingOptions } from "./reading-flags.js";
import { report } from "./terminal.js";
import type { CaptureFlags } from "./training-commands.js";

/** Surveys the clips, and reports what was found. */
export async function readCapture(data: string, flags: CaptureFlags): Promise<Survey> {
  const survey = await surveyCapture(data, { ...flags, ...readingOptions(flags) });
  report(describeSurvey(survey));
  return survey;
}

export function reportHoldout(takes: readonly string[], { holdout }: CaptureFlags): void {
  if (takes.length > 0) report(`Held out for validation: ${takes.join(", ")}`);
  else if (holdout === undefined) report("No clip is spared for validation. To hold some out, pass --holdout 0.05.");
  else if (holdout > 0) report("No clip can be spared for validation. A larger --holdout also gives up rarer ones.");
}
