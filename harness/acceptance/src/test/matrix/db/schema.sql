create table orders (id text primary key, customer text, cents int not null default 100);
create table outbox (seq bigserial primary key, event_id uuid not null default gen_random_uuid(), body text not null, sent boolean not null default false, claimed_at timestamptz);
create table progress (seq bigint not null);
insert into progress values (0);
create table inbox (id text primary key, customer text, done boolean not null default false);
create table ledger (order_id text not null);
create table accounts (id text primary key, cents int not null);
create table totals (id text primary key, cents int not null);
