import type { Service } from './run-service.ts';
import type { Config } from './settings.ts';

export function brokerOptions({
  config,
  logger,
  registry,
}: Service<Config<'AMQP_URL' | 'AMQP_HEARTBEAT_SECONDS'>>): Pick<Service, 'logger' | 'registry'> & {
  urls: string[];
  heartbeatSeconds: number;
} {
  return {
    urls: config.AMQP_URL,
    heartbeatSeconds: config.AMQP_HEARTBEAT_SECONDS,
    logger,
    registry,
  };
}
