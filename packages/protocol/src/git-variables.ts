/**
 * A process started from a git hook inherits these, and they would point git at another repository or index.
 * Spread this over the environment of every git command.
 */
export const REPOSITORY_VARIABLES = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_PREFIX: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
};
