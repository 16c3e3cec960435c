/** Where a command names the port that its server listens on. */
export interface PortInCommand {
  port: number;
  /** The command with another port. */
  replace(port: string): string;
}

const END = String.raw`(?=$|[\s"':;&|)?])`;
const PORT = String.raw`(?<port>\d{4,5})${END}`;
const HOST = String.raw`(?:[a-z]+://)?(?:[\w.*+-]*|\[[\da-f:]*\])`;
const OPTION = String.raw`(?<=^|[\s"'])`;

/** The ways to name a port, surest first. */
const FORMS = [
  String.raw`${OPTION}(?:-{1,2}(?:D?server[.-]|http-|web-)?port[=\s]|-[pP]\s?|(?:FLASK_RUN_|SERVER_|HTTP_)?PORT=)["']?(?:[\d.]+:(?=\d+:))?${PORT}`,
  String.raw`${OPTION}(?:-[bSl]|-{1,2}(?:bind|listen|addr|address|http|urls))[=\s]["']?${HOST}:${PORT}`,
  // An argument of its own. After an option it may be that option's value, as in `--timeout 1200`.
  String.raw`(?<=(?:^|\s)(?:[^\s-]\S*|--no\S+|--)\s+)(?:(?![a-z]+://)${HOST}:)?${PORT}`,
];

/** `wanted` is the port of the app's URL, if known. Then any number that equals it will do. */
export function findPort(command: string, wanted: string | undefined): PortInCommand | undefined {
  const forms = wanted ? [...FORMS, String.raw`(?<=[\s:=])${PORT}`] : FORMS;
  for (const form of forms) {
    const pattern = new RegExp(form, "g");
    const ports = [...command.matchAll(pattern)].map(({ groups }) => groups?.port);
    const found = ports.find((port) => !wanted || port === wanted);
    if (!found) continue;
    return {
      port: Number(found),
      replace: (port) =>
        command.replace(pattern, (match, named) =>
          named === found ? match.slice(0, -found.length) + port : match,
        ),
    };
  }
  return undefined;
}
