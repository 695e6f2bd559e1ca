import { type ParseArgsOptionsConfig, parseArgs } from 'node:util';

/** The command line's flags. One that is unknown, or lacks its value, ends the process. */
export function readFlags<Options extends ParseArgsOptionsConfig>(
  options: Options,
  usage: string,
): ReturnType<typeof parseArgs<{ options: Options }>>['values'] {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(1);
  }
}
