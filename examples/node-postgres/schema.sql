create table orders (id text primary key, customer text not null, cents int not null default 100);

create table outbox (
  seq bigserial primary key,
  event_id uuid not null default gen_random_uuid(),
  order_id text not null,
  customer text not null,
  sent boolean not null default false
);
create table relay_cursor (seq bigint not null);
insert into relay_cursor values (0);

create table order_totals (id text primary key, cents int not null);
