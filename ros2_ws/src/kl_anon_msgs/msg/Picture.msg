# One image in either standard form, or none.

sensor_msgs/Image[<=1] image
sensor_msgs/CompressedImage[<=1] compressed
sensor_msgs/CameraInfo[<=1] camera_info
sensor_msgs/Image[<=2] fields  # of a raw interlaced image: its two moments, each as large as the image
