-- A database and a user for each service, so that none can read another's tables. MySQL runs
-- this at every start, before it takes connections, so each statement must be safe to run again.

-- A replica runs this file for itself.
SET sql_log_bin = 0;

CREATE DATABASE IF NOT EXISTS waybill_order;
CREATE USER IF NOT EXISTS waybill_order IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_order.* TO waybill_order;

CREATE DATABASE IF NOT EXISTS waybill_dispatch;
CREATE USER IF NOT EXISTS waybill_dispatch IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_dispatch.* TO waybill_dispatch;

CREATE DATABASE IF NOT EXISTS waybill_points;
CREATE USER IF NOT EXISTS waybill_points IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_points.* TO waybill_points;

CREATE DATABASE IF NOT EXISTS waybill_dlq;
CREATE USER IF NOT EXISTS waybill_dlq IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_dlq.* TO waybill_dlq;

CREATE DATABASE IF NOT EXISTS waybill_callback;
CREATE USER IF NOT EXISTS waybill_callback IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_callback.* TO waybill_callback;

CREATE DATABASE IF NOT EXISTS waybill_payment;
CREATE USER IF NOT EXISTS waybill_payment IDENTIFIED BY 'waybill';
GRANT ALL ON waybill_payment.* TO waybill_payment;
