import { pathToFileURL } from "node:url";
import { REPOSITORY, temporaryFolder } from "@ai4anim/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { testInstalledCommand } from "./support/command.js";
import { createProject } from "./support/project.js";

const project = createProject(afterAll, { ".npmrc": "" });
const repository = temporaryFolder(afterAll);

beforeAll(async () => {
  // A repository of the files as they are now, so that what is not committed yet is checked too.
  const settings = ["user.name=check", "user.email=", "commit.gpgSign=false"].flatMap((setting) => ["-c", setting]);
  const git = (...words) => project.run("git", [...settings, "--git-dir", repository, ...words]);
  await git("init", "--bare");
  await git("--work-tree", REPOSITORY, "add", "--all");
  await git("--work-tree", REPOSITORY, "commit", "--quiet", "--no-verify", "--message", "Snapshot");
  await project.install(["--allow-git=root", `git+${pathToFileURL(repository)}`]);
});

test("it brings no build tools", () => expect(["tsup", "typescript", "turbo"].filter(project.has)).toEqual([]));

testInstalledCommand(project);
