import {
  ContactModule,
  GuidanceModule,
  type GuidanceOptions,
  MirrorModule,
  type Motion,
  RootModule,
  TimeSeries,
  writeGuidanceNpz,
} from "@ai4anim/animation";
import { createPose, setVec3At, turnedByYaw, v3, vec3, vec3At } from "@ai4anim/math";
import { COLORS } from "../display/color.js";
import type { Draw } from "../display/draw.js";
import { drawContact } from "../display/draw-series.js";
import type { Gui } from "../display/gui.js";
import type { Renderer } from "../display/renderer.js";
import type { EditorMoment, ModuleView } from "./module-view.js";

export class ContactView implements ModuleView {
  readonly name = "Contact";
  isVisible = true;

  fits(motion: Motion): boolean {
    return motion.hasModule(ContactModule);
  }

  draw(draw: Draw, { motion, time, mirrored, scale }: EditorMoment): void {
    const module = motion.module(ContactModule);
    const contacts = module.contacts([time], { mirrored });
    for (const [sensor, joint] of module.joints.entries())
      drawContact(draw, motion.positionAt(time, joint, { mirrored, interpolate: true }), contacts[sensor], scale);
  }

  gui(gui: Gui, { motion, time, mirrored, timeSeries }: EditorMoment): void {
    const module = motion.module(ContactModule);
    const { contacts } = module.series(time, timeSeries, { mirrored });
    gui.barPlot(
      module.joints.map((joint, sensor) => ({
        name: motion.hierarchy.names[joint].replace(/^.*:/, ""),
        values: contacts.filter((_, i) => i % module.joints.length === sensor),
        color: COLORS.green,
      })),
    );
  }
}

export class MirrorView implements ModuleView {
  readonly name = "Mirror";
  isVisible = false;

  fits(motion: Motion): boolean {
    return motion.hasModule(MirrorModule);
  }

  /** On the character's own root where it has one, since the mirror image may be far across the floor. */
  draw(draw: Draw, { motion, time, mirrored }: EditorMoment): void {
    const pose = motion.sample([time], { mirrored: !mirrored, interpolate: true });
    if (motion.hasModule(RootModule)) {
      const root = motion.module(RootModule);
      const [own, other] = [{ mirrored }, { mirrored: !mirrored }];
      const [from, to] = [root.positionAt(time, other), root.positionAt(time, own)];
      const turn = root.yawAt(time, own) - root.yawAt(time, other);
      for (let joint = 0; joint < motion.hierarchy.count; joint++) {
        const offset = vec3.subtract(v3(), vec3At(pose.positions, joint), from);
        setVec3At(pose.positions, joint, vec3.add(offset, to, turnedByYaw(offset, turn)));
      }
    }
    draw.skeleton(pose, motion.hierarchy.parents, COLORS.red);
  }
}

export class GuidanceView implements ModuleView {
  readonly name = "Guidance";
  isVisible = false;
  private kind: "pose" | "directions" = "pose";
  /** In seconds. */
  private window = 1;

  constructor(private readonly save: Renderer["save"] | undefined) {}

  fits(motion: Motion): boolean {
    return motion.hasModule(GuidanceModule) && motion.hasModule(RootModule);
  }

  draw(draw: Draw, moment: EditorMoment): void {
    const { motion, time, mirrored } = moment;
    const { parents, parentFirst, count } = motion.hierarchy;
    const root = motion.module(RootModule);
    const [origin, yaw] = [root.positionAt(time, { mirrored }), root.yawAt(time, { mirrored })];
    const vectors = motion.module(GuidanceModule)[this.kind]([time], this.options(moment));
    const lengths = motion.boneLengths([time], { mirrored });
    const pose = createPose(count);
    for (const joint of parentFirst) {
      const vector = turnedByYaw(vec3At(vectors, joint), yaw);
      if (this.kind === "pose") vec3.add(vector, origin, vector);
      else if (parents[joint] < 0) vec3.copy(vector, motion.positionAt(time, joint, { mirrored }));
      else vec3.scaleAndAdd(vector, vec3At(pose.positions, parents[joint]), vector, lengths[joint]);
      setVec3At(pose.positions, joint, vector);
    }
    draw.skeleton(pose, parents, COLORS.magenta);
  }

  gui(gui: Gui, moment: EditorMoment): void {
    this.kind = gui.dropdown("Kind", this.kind, ["pose", "directions"]);
    gui.row([3, 2]);
    this.window = gui.slider("Window", this.window, { max: 2, text: `${this.window.toFixed(2)} s` });
    if (!(this.save && gui.button("Save"))) return;
    const { motion, time, mirrored } = moment;
    const id = `${motion.name}_${this.kind}${mirrored ? "_mirrored" : ""}_${motion.frameAt(time) + 1}`;
    const guidance = motion.module(GuidanceModule).capture(time, this.kind, this.options(moment));
    void this.save(`${id}.npz`, writeGuidanceNpz({ ...guidance, id }));
  }

  private options({ mirrored }: EditorMoment): GuidanceOptions {
    return { mirrored, window: new TimeSeries(0, this.window, 31) };
  }
}
