-- A database and a user for each service, so that none can read another's tables.

CREATE DATABASE waybill_order;
CREATE USER waybill_order IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_order.* TO waybill_order;

CREATE DATABASE waybill_dispatch;
CREATE USER waybill_dispatch IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_dispatch.* TO waybill_dispatch;

CREATE DATABASE waybill_points;
CREATE USER waybill_points IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_points.* TO waybill_points;

CREATE DATABASE waybill_dlq;
CREATE USER waybill_dlq IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_dlq.* TO waybill_dlq;

CREATE DATABASE waybill_callback;
CREATE USER waybill_callback IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_callback.* TO waybill_callback;
