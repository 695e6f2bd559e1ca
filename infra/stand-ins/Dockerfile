# Stand-ins for the official images, for check-compose.sh. Each has the users, folders and command
# that our images rely on. The base is Debian with conda-forge's programs in /opt/tools.
FROM localhost/base AS base
ENV PATH=/opt/tools/lib/rabbitmq/sbin:/opt/tools/bin:/usr/sbin:/usr/bin

FROM base AS node
RUN useradd --create-home node

FROM base AS mysql
RUN useradd mysql && install -d -o mysql /var/lib/mysql && mkdir -p /etc/mysql/conf.d \
  && printf '[mysqld]\nuser=mysql\ndatadir=/var/lib/mysql\n!includedir /etc/mysql/conf.d\n' >/etc/my.cnf \
  && ln -s /usr/bin/env /usr/bin/docker-entrypoint.sh

FROM base AS rabbitmq
RUN useradd --create-home --home-dir /var/lib/rabbitmq rabbitmq && mkdir -p /etc/rabbitmq/conf.d \
  && echo '[rabbitmq_management].' >/etc/rabbitmq/enabled_plugins
ENV LANG=C.UTF-8 RABBITMQ_CONFIG_FILES=/etc/rabbitmq/conf.d \
  RABBITMQ_ENABLED_PLUGINS_FILE=/etc/rabbitmq/enabled_plugins \
  RABBITMQ_MNESIA_BASE=/var/lib/rabbitmq/mnesia RABBITMQ_LOG_BASE=/var/lib/rabbitmq/log
USER rabbitmq
CMD ["rabbitmq-server"]
