# A frame that has not been redacted. Private.

Ticket ticket
Picture picture
