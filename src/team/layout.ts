// What a team commits, from the root of its repository.
export const RUBRICS_FOLDER = ".review/rubrics";
export const CASES_FOLDER = ".review/cases";
export const LOCK_FILE = ".review/model.lock";

export const GUIDANCE_CHECK = "team/guidance";
export const TEAM_HELP = "docs/teams.md";
