"""ROS 1 and ROS 2 bags and other MCAP files, without ROS.

`Bag(path, settings)` is a `Container`. `frames()` and `rewrite()` meet the same frames in the same order, and can run
at the same time on two `Bag`s, as the player and recorder nodes do. A frame's stream is its topic, followed by the
field's path for a nested picture (`/rig.images[1]`); its stamp is the log time. The `redact` given to `rewrite`
returns the frame's own picture drawn on or, for a still, one that `read_picture` made in the same encoding.

For live topics:

- `read_picture(message, topic, settings)` gives the `Picture` of any object with the fields of an Image or
  CompressedImage, and `picture_bytes(redacted)` gives its new `data`. All other fields stay as they are.
- `judge(Topic(name, type, definition), first_payloads, settings)` gives the `TopicVerdict` that a bag's plan would.
  Each serialised message of a copied topic must also pass through `verdict.cleaned(payload)`.
- `BagWriter(folder)` records: `add_topic`, `write`, `flush`, `split`, `close`. `describe_qos` makes `Topic.qos`.

Inside, `storage` handles files and `messages` their content; `judging` gives each topic its `verdict`, `reading`
finds the frames, `replacing` puts them back and `rewriting` writes the files.
"""

from kl_anon_core.media.bags.bag import Bag
from kl_anon_core.media.bags.judging import judge
from kl_anon_core.media.bags.live import read_picture
from kl_anon_core.media.bags.live_writer import BagWriter, describe_qos
from kl_anon_core.media.bags.topics import Topic
from kl_anon_core.media.bags.verdict import TopicVerdict
from kl_anon_core.media.image_files import encode_image as picture_bytes

__all__ = ["Bag", "BagWriter", "Topic", "TopicVerdict", "describe_qos", "judge", "picture_bytes", "read_picture"]
