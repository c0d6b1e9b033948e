create table sent (id text);
create unique index on sent (id);
