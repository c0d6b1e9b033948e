-- As a dump has it, with a database of its own.
create database if not exists shop;
use shop;
create table orders (id varchar(64) primary key);
create table outbox (seq bigint auto_increment primary key, body text not null, sent boolean not null default false);
create table inbox (id varchar(64) primary key);
create table ledger (order_id varchar(64) not null);
create table accounts (id varchar(64) primary key, cents int not null);
