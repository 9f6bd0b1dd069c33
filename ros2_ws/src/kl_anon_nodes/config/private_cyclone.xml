<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps a node that uses Cyclone DDS on its own host: it announces and sends on the loopback interface alone. -->
<CycloneDDS xmlns="https://cdds.io/config">
  <Domain Id="any">
    <General>
      <Interfaces>
        <NetworkInterface address="127.0.0.1" multicast="true"/>
      </Interfaces>
      <AllowMulticast>spdp</AllowMulticast>
      <DontRoute>true</DontRoute>
      <MaxMessageSize>65500B</MaxMessageSize>
    </General>
    <Discovery>
      <ParticipantIndex>auto</ParticipantIndex>
      <MaxAutoParticipantIndex>100</MaxAutoParticipantIndex>
      <Peers>
        <Peer Address="127.0.0.1"/>
      </Peers>
    </Discovery>
    <Internal>
      <!-- As far as net.core.rmem_max allows. A small buffer loses the fragments of large images. -->
      <SocketReceiveBufferSize max="16MiB"/>
      <!-- With less, a paused recorder would block the node that writes to it. -->
      <Watermarks>
        <WhcAdaptive>false</WhcAdaptive>
        <WhcHigh>2000MiB</WhcHigh>
      </Watermarks>
    </Internal>
  </Domain>
</CycloneDDS>
