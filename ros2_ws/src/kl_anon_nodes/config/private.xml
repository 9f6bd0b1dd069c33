<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps a node on its own host: it opens no socket but on the loopback interface. -->
<dds xmlns="http://www.eprosima.com">
  <profiles>
    <transport_descriptors>
      <transport_descriptor>
        <transport_id>memory</transport_id>
        <type>SHM</type>
        <!-- The default segment of 512 KiB loses most 1080p frames. -->
        <segment_size>67108864</segment_size>
        <maxMessageSize>8388608</maxMessageSize>
      </transport_descriptor>
      <transport_descriptor>
        <transport_id>loopback</transport_id>
        <type>UDPv4</type>
        <!-- As far as net.core.rmem_max allows. The default loses most images from another DDS, which come by UDP. -->
        <receiveBufferSize>16777216</receiveBufferSize>
        <interfaceWhiteList>
          <address>127.0.0.1</address>
        </interfaceWhiteList>
      </transport_descriptor>
    </transport_descriptors>
    <!-- The default pool keeps a picture's worth of memory for each message that was ever in a queue. -->
    <data_writer profile_name="writer" is_default_profile="true">
      <historyMemoryPolicy>DYNAMIC</historyMemoryPolicy>
    </data_writer>
    <data_reader profile_name="reader" is_default_profile="true">
      <historyMemoryPolicy>DYNAMIC</historyMemoryPolicy>
    </data_reader>
    <participant profile_name="private" is_default_profile="true">
      <rtps>
        <builtin>
          <discovery_config>
            <!-- A new node often learns of the others only from their next announcement, which is 3 s by default. -->
            <leaseAnnouncement>
              <sec>0</sec>
              <nanosec>300000000</nanosec>
            </leaseAnnouncement>
          </discovery_config>
        </builtin>
        <userTransports>
          <transport_id>memory</transport_id>
          <transport_id>loopback</transport_id>
        </userTransports>
        <useBuiltinTransports>false</useBuiltinTransports>
      </rtps>
    </participant>
  </profiles>
</dds>
