ARG BASE=docker.io/library/mysql:8.4

FROM ${BASE}
COPY --chmod=644 my.cnf /etc/mysql/conf.d/waybill.cnf
COPY --chmod=644 init.sql root.sql initialize.sh /etc/mysql/
CMD ["bash", "-c", "bash /etc/mysql/initialize.sh /var/lib/mysql --user=mysql && exec docker-entrypoint.sh mysqld --init-file=/etc/mysql/init.sql"]
