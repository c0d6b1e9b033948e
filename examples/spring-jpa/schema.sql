create table inbox (order_id text primary key);

create table ledger (
    id bigint generated always as identity primary key,
    order_id text not null
);
