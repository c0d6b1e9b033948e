create table inbox (id varchar(64) primary key);
create table ledger (seq serial, order_id varchar(64) not null);
