<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
  <object type="Machine" os_index="0" cpuset="0x3" complete_cpuset="0x3" allowed_cpuset="0x3" nodeset="0x3" complete_nodeset="0x3" allowed_nodeset="0x3">
    <info name="Description" value="An invented node. Each socket has one CPU and two of the simulated devices."/>
    <object type="Package" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1">
      <object type="NUMANode" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1"/>
      <object type="PU" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1"/>
      <object type="Bridge" bridge_type="0-1" depth="0" bridge_pci="0000:[10-20]">
        <object type="PCIDev" pci_busid="0000:10:00.0" pci_type="0302 [10de:2330] [10de:0000] a1"/>
        <object type="PCIDev" pci_busid="0000:20:00.0" pci_type="0302 [10de:2330] [10de:0000] a1"/>
      </object>
    </object>
    <object type="Package" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x2" complete_nodeset="0x2">
      <object type="NUMANode" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x2" complete_nodeset="0x2"/>
      <object type="PU" os_index="1" cpuset="0x2" complete_cpuset="0x2" nodeset="0x2" complete_nodeset="0x2"/>
      <object type="Bridge" bridge_type="0-1" depth="0" bridge_pci="0000:[30-40]">
        <object type="PCIDev" pci_busid="0000:30:00.0" pci_type="0302 [10de:2330] [10de:0000] a1"/>
        <object type="PCIDev" pci_busid="0000:40:00.0" pci_type="0302 [10de:2330] [10de:0000] a1"/>
      </object>
    </object>
  </object>
</topology>
