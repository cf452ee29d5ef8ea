"""Flask routes and Socket.IO handlers: parse, call the rooms, send views."""
