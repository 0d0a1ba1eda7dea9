-- Run once, on a new database. The role owns nothing: "chancery migrate" grants it what the service needs.
do $$
begin
    execute format('create role chancery_service login password %L', pg_read_file('/secrets/database/password'));
end
$$;
