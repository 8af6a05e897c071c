// A capsule that Rapier's character controller moves. It knows nothing of animation.
import RAPIER, { type Collider } from "@dimforge/rapier3d-compat";
import { Vector3 } from "three";
import { platform, world } from "./level.js";

const [HALF_HEIGHT, GAP] = [0.9, 0.01];
const MIDDLE = HALF_HEIGHT + GAP;
/** In m/s², and in m/s. */
const [GRIP, AIR_GRIP, JUMP_SPEED] = [9, 2, 4.2];

const mover = world.createCharacterController(GAP);
mover.enableAutostep(0.3, 0.1, false);
mover.enableSnapToGround(0.3);

export class Body {
  /** Of its lowest point. */
  readonly position: Vector3;
  readonly platformVelocity = new Vector3();
  grounded = true;
  private readonly running = new Vector3();
  private rising = 0;
  private readonly collider: Collider;

  constructor(x: number, z: number, radius = 0.3) {
    this.position = new Vector3(x, 0, z);
    this.collider = world.createCollider(
      RAPIER.ColliderDesc.capsule(HALF_HEIGHT - radius, radius).setTranslation(x, MIDDLE, z),
    );
  }

  jump(): void {
    if (this.grounded) this.rising = JUMP_SPEED;
  }

  move(dt: number, wish: Vector3): void {
    const { collider, position, platformVelocity, running } = this;
    const grip = this.grounded ? GRIP : AIR_GRIP;
    running.add(
      wish
        .clone()
        .sub(running)
        .clampLength(0, grip * dt),
    );
    this.rising += world.gravity.y * dt;
    const isRiding = this.grounded && platform.collider.containsPoint(position.clone().setY(position.y - 0.1));
    platformVelocity.copy(platform.velocity).multiplyScalar(isRiding ? 1 : 0);

    mover.computeColliderMovement(collider, running.clone().setY(this.rising).add(platformVelocity).multiplyScalar(dt));
    position.add(mover.computedMovement());
    collider.setTranslation(position.clone().setY(position.y + MIDDLE));
    this.grounded = mover.computedGrounded() && this.rising < 0;
    if (this.grounded) this.rising = 0;
  }
}
