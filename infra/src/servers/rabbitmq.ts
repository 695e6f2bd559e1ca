import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from 'amqplib';
import { ROOT, TOOLS } from '../paths.ts';
import type { Program } from '../program.ts';

const HOME = join(TOOLS, 'lib/rabbitmq');

export interface RabbitNode {
  name: string;
  /** Shared by the nodes of a cluster, which find their Erlang cookie in it. */
  dir: string;
  port: number;
  managementPort: number;
  distributionPort: number;
  epmdPort: number;
  /** More lines for its rabbitmq.conf. */
  config?: string[];
}

/** Erlang's name server. Left to RabbitMQ, it would be started as a daemon and never stopped. */
export function epmd(port: number): Program {
  return {
    command: join(TOOLS, 'bin/epmd'),
    args: ['-port', String(port), '-address', '127.0.0.1'],
  };
}

export function dataDirOf({ dir, name }: RabbitNode): string {
  return join(dir, name);
}

function environment(node: RabbitNode): Program['env'] {
  return {
    PATH: `${join(TOOLS, 'bin')}:${process.env.PATH}`,
    HOME: node.dir,
    LANG: 'C.UTF-8',
    ERL_LIBS: join(HOME, 'plugins'),
    ERL_EPMD_ADDRESS: '127.0.0.1',
    ERL_EPMD_PORT: String(node.epmdPort),
    ERL_CRASH_DUMP_SECONDS: '0',
    RABBITMQ_HOME: HOME,
    RABBITMQ_PLUGINS_DIR: join(HOME, 'plugins'),
    RABBITMQ_NODENAME: `${node.name}@localhost`,
    RABBITMQ_DIST_PORT: String(node.distributionPort),
    RABBITMQ_CONF_ENV_FILE: join(node.dir, 'none'),
    RABBITMQ_CONFIG_FILE: join(node.dir, `${node.name}.conf`),
    RABBITMQ_ENABLED_PLUGINS_FILE: join(node.dir, 'enabled_plugins'),
    RABBITMQ_MNESIA_BASE: dataDirOf(node),
    RABBITMQ_LOG_BASE: dataDirOf(node),
  };
}

/**
 * Erlang itself, with the flags of `rabbitmq-server`. That script would stand between us and the
 * process that we mean to signal, and it breaks on a path with a space.
 */
export async function prepareRabbitMq(
  node: RabbitNode,
  cluster: RabbitNode[] = [],
): Promise<Program> {
  const config = [
    await readFile(join(ROOT, 'infra/rabbitmq/rabbitmq.conf'), 'utf8'),
    cluster.length > 1 ? await readFile(join(ROOT, 'infra/rabbitmq/cluster.conf'), 'utf8') : '',
    ...(cluster.length > 1 ? cluster : []).map(
      ({ name }, index) =>
        `cluster_formation.classic_config.nodes.${index + 1} = ${name}@localhost`,
    ),
    `listeners.tcp.1 = 127.0.0.1:${node.port}`,
    'management.tcp.ip = 127.0.0.1',
    `management.tcp.port = ${node.managementPort}`,
    'distribution.listener.interface = 127.0.0.1',
    'log.file = false',
    ...(node.config ?? []),
  ];
  await mkdir(node.dir, { recursive: true });
  await writeFile(join(node.dir, `${node.name}.conf`), `${config.join('\n')}\n`);
  await writeFile(join(node.dir, 'enabled_plugins'), '[rabbitmq_management].\n');
  const flags = `-noinput +B i -s rabbit boot -boot start_sasl +W w +P 1048576 +t 5000000 +zdbbl 128000
    +MBas ageffcbf +MHas ageffcbf +MBlmbcs 512 +MHlmbcs 512 +MMmcs 30
    +sbwt none +sbwtdcpu none +sbwtdio none -kernel prevent_overlapping_partitions false
    -syslog logger [] -syslog syslog_error_logger false`;
  return { command: join(TOOLS, 'bin/erl'), args: flags.split(/\s+/), env: environment(node) };
}

export function rabbitmqctl(node: RabbitNode, ...args: string[]): Program {
  return {
    command: join(TOOLS, 'bin/escript'),
    args: [join(HOME, 'escript/rabbitmqctl'), ...args],
    env: environment(node),
  };
}

export function amqpUrl(port: number, vhost: string): string {
  return `amqp://waybill:waybill@127.0.0.1:${port}/${vhost}`;
}

export async function rabbitMqAnswers(port: number): Promise<boolean> {
  const connection = await connect(amqpUrl(port, 'waybill'), { timeout: 5000 });
  await connection.on('error', () => {}).close();
  return true;
}
