create table orders (id text primary key);
create table outbox (seq bigserial primary key, event_id text not null, body text not null, sent boolean not null default false);
create table inbox (id text primary key, status text not null default 'new');
create table ledger (order_id text not null);
create table totals (order_id text primary key, cents integer not null);
