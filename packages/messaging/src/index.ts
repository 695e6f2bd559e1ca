export type { Alert, SendAlert } from './alert.ts';
export type { Logger } from './background/logger.ts';
export { defineMessage, type Message } from './define-message.ts';
export { PermanentError } from './inbox/failure.ts';
export { createInbox, type Delivery, type Inbox, type InboxOptions } from './inbox/inbox.ts';
export { createIncidents, type Incidents, type IncidentsOptions } from './incidents/incidents.ts';
export {
  type Incident,
  type IncidentAction,
  type IncidentDetail,
  type IncidentFilter,
  type IncidentGroup,
  type IncidentStatus,
  incidentDetailSchema,
  incidentGroupSchema,
  incidentSchema,
  incidentStatusSchema,
} from './incidents/model.ts';
export {
  messageStatusSchema,
  type OutboxMessage,
  outboxMessageSchema,
  subscriberStateSchema,
} from './outbox/model.ts';
export { createOutbox, type Outbox, type OutboxOptions } from './outbox/outbox.ts';
export type { Page } from './page.ts';
export { type Broker, type BrokerOptions, createBroker } from './rabbitmq/broker.ts';
