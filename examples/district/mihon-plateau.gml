<?xml version="1.0" encoding="UTF-8"?>
<!-- Made up, in the form of PLATEAU CityGML. None of these buildings exists. -->
<core:CityModel xmlns:core="http://www.opengis.net/citygml/2.0" xmlns:bldg="http://www.opengis.net/citygml/building/2.0" xmlns:gml="http://www.opengis.net/gml" xmlns:uro="https://www.geospatial.jp/iur/uro/3.1">
  <gml:boundedBy><gml:Envelope srsName="http://www.opengis.net/def/crs/EPSG/0/6697" srsDimension="3"><gml:lowerCorner>35.59 139.85 0</gml:lowerCorner><gml:upperCorner>35.591 139.853 99</gml:upperCorner></gml:Envelope></gml:boundedBy>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_1">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">422</bldg:usage>
    <bldg:yearOfConstruction>1978</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">14.2</bldg:measuredHeight>
    <bldg:storeysAboveGround>4</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5900901 139.8501104 0 35.5900901 139.8506623 0 35.5902704 139.8506623 0 35.5902704 139.8501104 0 35.5900901 139.8501104 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">3900</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">603</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample1</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_2">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">422</bldg:usage>
    <bldg:yearOfConstruction>1980</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">9.5</bldg:measuredHeight>
    <bldg:storeysAboveGround>1</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5903605 139.8501104 0 35.5903605 139.8504415 0 35.5905588 139.8504415 0 35.5905588 139.8501104 0 35.5903605 139.8501104 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">650</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">604</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample2</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_3">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">421</bldg:usage>
    <bldg:yearOfConstruction>1995</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">22.4</bldg:measuredHeight>
    <bldg:storeysAboveGround>6</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5900901 139.850883 0 35.5900901 139.8512141 0 35.5903605 139.8512141 0 35.5903605 139.850883 0 35.5900901 139.850883 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">5300</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">602</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample3</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_4">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">422</bldg:usage>
    <bldg:yearOfConstruction>2003</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">8.1</bldg:measuredHeight>
    <bldg:storeysAboveGround>2</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5904957 139.850883 0 35.5904957 139.8511038 0 35.590658 139.8511038 0 35.590658 139.850883 0 35.5904957 139.850883 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">700</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">603</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample4</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_5">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">411</bldg:usage>
    <bldg:yearOfConstruction>1972</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">7.2</bldg:measuredHeight>
    <bldg:storeysAboveGround>2</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.590676 139.8501104 0 35.590676 139.8502208 0 35.5907481 139.8502208 0 35.5907481 139.8501104 0 35.590676 139.8501104 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">120</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">601</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample5</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_6">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">411</bldg:usage>
    <bldg:yearOfConstruction>0001</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">6.9</bldg:measuredHeight>
    <bldg:storeysAboveGround>9999</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.590676 139.8502759 0 35.590676 139.8503863 0 35.5907481 139.8503863 0 35.5907481 139.8502759 0 35.590676 139.8502759 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">-9999</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">611</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample6</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_7">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">413</bldg:usage>
    <bldg:yearOfConstruction>1988</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">9.8</bldg:measuredHeight>
    <bldg:storeysAboveGround>3</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.590676 139.8504415 0 35.590676 139.850574 0 35.5907571 139.850574 0 35.5907571 139.8504415 0 35.590676 139.8504415 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">290</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">604</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample7</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_8">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">401</bldg:usage>
    <bldg:yearOfConstruction>2012</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">98.6</bldg:measuredHeight>
    <bldg:storeysAboveGround>24</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5900901 139.8515453 0 35.5900901 139.8519868 0 35.5904507 139.8519868 0 35.5904507 139.8515453 0 35.5900901 139.8515453 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">36000</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">604</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample8</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_9">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">412</bldg:usage>
    <bldg:yearOfConstruction>1999</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">31.0</bldg:measuredHeight>
    <bldg:storeysAboveGround>10</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5900901 139.8521523 0 35.5900901 139.8524283 0 35.5902524 139.8524283 0 35.5902524 139.8521523 0 35.5900901 139.8521523 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">4300</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">603</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample9</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_10">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">402</bldg:usage>
    <bldg:yearOfConstruction>1985</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">12.3</bldg:measuredHeight>
    <bldg:storeysAboveGround>3</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5905858 139.8515453 0 35.5905858 139.8518764 0 35.5907661 139.8518764 0 35.5907661 139.8515453 0 35.5905858 139.8515453 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">1750</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">603</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample10</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_11">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">461</bldg:usage>
    <bldg:yearOfConstruction>0001</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">10.4</bldg:measuredHeight>
    <bldg:storeysAboveGround>9999</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5904056 139.8521523 0 35.5904056 139.852351 0 35.5905318 139.852351 0 35.5905318 139.8521523 0 35.5904056 139.8521523 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">-9999</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">611</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample11</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
  <core:cityObjectMember><bldg:Building gml:id="bldg_sample_12">
    <bldg:usage codeSpace="../../codelists/Building_usage.xml">431</bldg:usage>
    <bldg:yearOfConstruction>1968</bldg:yearOfConstruction>
    <bldg:measuredHeight uom="m">7.5</bldg:measuredHeight>
    <bldg:storeysAboveGround>1</bldg:storeysAboveGround>
    <bldg:lod0RoofEdge><gml:MultiSurface><gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing>
      <gml:posList>35.5906309 139.8521523 0 35.5906309 139.8524172 0 35.5907751 139.8524172 0 35.5907751 139.8521523 0 35.5906309 139.8521523 0</gml:posList>
    </gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember></gml:MultiSurface></bldg:lod0RoofEdge>
    <uro:buildingDetailAttribute><uro:BuildingDetailAttribute>
      <uro:totalFloorArea uom="m2">380</uro:totalFloorArea>
      <uro:buildingStructureType codeSpace="../../codelists/BuildingDetailAttribute_buildingStructureType.xml">604</uro:buildingStructureType>
      <uro:surveyYear>2022</uro:surveyYear>
    </uro:BuildingDetailAttribute></uro:buildingDetailAttribute>
    <uro:buildingIDAttribute><uro:BuildingIDAttribute>
      <uro:buildingID>13108-bldg-sample12</uro:buildingID>
      <uro:city codeSpace="../../codelists/Common_localPublicAuthorities.xml">13108</uro:city>
    </uro:BuildingIDAttribute></uro:buildingIDAttribute>
  </bldg:Building></core:cityObjectMember>
</core:CityModel>
