mod speaker;
