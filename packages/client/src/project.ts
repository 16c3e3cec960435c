// Apart from the main entry, which a browser can load too.
export { locateProject, type Project } from "@clicksmith/discovery";
