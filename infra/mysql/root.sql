-- MySQL runs this once, as it makes its data.
ALTER USER root@localhost IDENTIFIED BY 'waybill';
CREATE USER root IDENTIFIED BY 'waybill';
GRANT ALL ON *.* TO root WITH GRANT OPTION;
