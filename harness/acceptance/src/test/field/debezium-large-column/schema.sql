create table pages (id text primary key, html text);
alter table pages alter html set storage external;
create table cache (id text primary key, html text);
